"""Write the JSON Schema of our own format from the code: python -m tools.schema"""

from fpuzzles_bridge.formats.common.pretty import layout
from fpuzzles_bridge.formats.saved.codec import SCHEMA_PATH, schema

if __name__ == "__main__":
    SCHEMA_PATH.write_text(layout(schema()) + "\n", encoding="utf-8")
