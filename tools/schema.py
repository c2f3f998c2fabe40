"""Write the JSON Schema of our own format from the code: python -m tools.schema"""

from fpuzzles_bridge.formats.native import SCHEMA_PATH, schema
from fpuzzles_bridge.formats.pretty import layout

if __name__ == "__main__":
    SCHEMA_PATH.write_text(layout(schema()) + "\n", encoding="utf-8")
