"""How an agent's outbound calls are placed."""


class Outbound:
    pass
