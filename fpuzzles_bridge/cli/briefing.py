"""The `brief` command."""

import fpuzzles_bridge as fpb
from fpuzzles_bridge.api.loading import HowToRead
from fpuzzles_bridge.cli.common import AsJson, Source, source_of, with_reading_flags
from fpuzzles_bridge.cli.reports import finish
from fpuzzles_bridge.cli.streams import print_data


@with_reading_flags
def brief(source: Source, as_json: AsJson = False, *, how: HowToRead) -> int:
    """Print all that a person or a language model needs to write the missing script."""
    return finish(fpb.brief(source_of(source), **how), lambda x: print_data(x.brief), as_json)
