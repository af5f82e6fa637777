"""`fifteentwo solve`."""

import os
from pathlib import Path

import click

from fifteentwo.cli.console import say, say_json
from fifteentwo.cli.options import examples, json_option


@click.command("solve", epilog=examples("fifteentwo solve --output trial.npz --iterations 30"))
@click.option(
    "--iterations",
    type=click.IntRange(1, 10_000),
    default=100,
    show_default=True,
    metavar="N",
    help="More come closer to perfect play.",
)
@click.option(
    "--jobs", type=click.IntRange(1, 1024), metavar="N", help="Threads; by default, one a core."
)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write here, and leave the tables that the bots use alone.",
)
@json_option
def command(iterations: int, jobs: int | None, output: Path | None, as_json: bool) -> None:
    """Rebuild the bots' strategy tables. Players never need to.

    It takes about a quarter of an hour. If it is interrupted, run it again: it saves as it goes.
    """
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from fifteentwo.solver.solve import solve
    from fifteentwo.storage.files import data_folder
    from fifteentwo.strategy.solved import data

    output = output or data.SHIPPED
    if not os.access(output.parent, os.W_OK):
        raise click.UsageError(f"cannot write in {output.parent}; choose a file with --output")
    checkpoint = data_folder() / f"solve-{data.VERSION}.npz"
    checkpoint.parent.mkdir(parents=True, exist_ok=True)

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=iterations)
        solution = solve(
            checkpoint,
            iterations=iterations,
            jobs=jobs or os.cpu_count() or 1,
            progress=lambda step, done: bar.update(task, description=step, completed=done),
        )
        bar.update(task, description="Packing")
        data.write(output, solution.arrays)
    checkpoint.unlink(missing_ok=True)

    size = output.stat().st_size
    if as_json:
        figures = {name: value for name, value in solution._asdict().items() if name != "arrays"}
        return say_json({"file": str(output), "bytes": size, **figures})
    say(f"Wrote {output} ({size / 1e6:.1f} MB).")
    say(f"Its pegging loses {solution.exploitability:.4f} points a deal to a best response.")
    pone, dealer = solution.pone_points, solution.dealer_points
    say(f"Pone scores {pone:.2f} a deal, and the dealer {dealer:.2f}.")
    return say(f"The first dealer wins {solution.first_dealer_wins:.1%} of games.")
