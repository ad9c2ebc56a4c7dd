"""`drills lab`: the lab, on a built-in data set or on a file of points."""

import click

from drills.cli.options import open_screen


@click.command()
@click.argument("source", metavar="[FILE | DATASET]", default="blobs", type=click.Path())
@click.option("--columns", metavar="A,B", help="Use these columns: titles, numbers or 2-5.")
@click.option("--labels", metavar="COLUMN", help="The column that holds the true groups.")
@click.option("--distances", is_flag=True, help="FILE is a square distance matrix.")
def lab(source: str, columns: str | None, labels: str | None, distances: bool) -> None:
    """Watch an algorithm step by step, and predict what it does next.

    FILE is a CSV or TSV table with one point a row. For the data sets, press d in the lab.
    """
    from drills.lab.bench import open_bench
    from drills.tui.lab.screen import LabScreen

    bench = open_bench(source, columns.split(",") if columns else None, labels, distances)
    open_screen(lambda: LabScreen(bench=bench))
