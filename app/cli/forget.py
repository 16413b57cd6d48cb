"""`offhook forget`."""

from typing import Annotated

import typer

from app.cli.terminal import clear_errors, fail, settings_for


def forget(
    number: Annotated[str, typer.Argument(help="In international form, such as +34600555666.")],
    demo: Annotated[bool, typer.Option("--demo", help="In the demo's database.")] = False,
) -> None:
    """Erase a person: their calls, and every row that is about them."""
    import asyncio
    import importlib

    import sqlalchemy as sa

    from app.calls.loading import load_roster
    from app.language.phones import Phone
    from app.store.connecting import connected
    from app.upkeep.erasing import erase, unsearched
    from app.upkeep.holdings import declared_tables

    try:
        person = Phone(number)
    except ValueError as error:
        fail(f"NUMBER is {error}")
    # Each part of the server declares its own tables.
    importlib.import_module("app.web.server")

    async def run() -> tuple[dict[str, int], list[str]]:
        declared = [agent.tables for agent in roster.agents if agent.tables]
        try:
            async with connected(settings.database, declared) as engine:
                missed = await unsearched(engine, tables)
                return await erase(engine, tables, person), missed
        except sa.exc.DBAPIError as error:
            fail(f"Nothing was erased, since the database refused: {error.orig}")

    with clear_errors():
        settings = settings_for(demo=demo)
        roster = load_roster(settings.offhook_agents)
        tables = declared_tables(roster)
        erased, missed = asyncio.run(run())
    database = sa.make_url(settings.database).set(query={})
    typer.echo(f"Erased {person} from {database}:" if erased else f"No {person} in {database}.")
    for table, count in erased.items():
        typer.echo(f"  {table}: {count}")
    if missed:
        names = ", ".join(missed)
        typer.echo(f"Not searched, since no loaded agent has them as its `tables`: {names}")
