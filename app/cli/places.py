"""`offhook places`."""

import typer

places = typer.Typer(help="Nosh's places.", no_args_is_help=True)
