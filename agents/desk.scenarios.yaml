# Model-written calls, for `offhook test`.
agent: desk
calls:
  - name: Reaches the restaurant
    turns:
      - say: I'd like a table for two tomorrow at 8 pm.
        hear: What name
      - say: Ana.
        hear: for 2
      - say: Yes.
        hear: booked
  - name: Reaches Nosh
    turns:
      - say: I'm starving, any good places around?
        hear: first name
      - say: Ana.
        hear: Hi Ana, this is Nosh
      - say: Tapas in the Born.
        hear: Is that right
      - say: Yes.
        hear: Bodega
      - say: Something else.
        hear: look wider
      - say: Yes.
        hear: Copper Olive
  - name: Reaches support
    turns:
      - say: My kettle, order A-1043, arrived broken. Refund please.
        hear: within 30 days
  - name: Reaches Faro
    turns:
      - say: I want to practise my Spanish.
        hear: this is Faro
      - say: Yes.
        hear: Hi, Emma
