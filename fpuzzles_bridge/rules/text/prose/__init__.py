"""What a rule text holds besides rules. docs/prose.md says how each sort is told from a rule."""

AS_EXAMPLE = "it holds an example, which is not checked"
AS_STORY = "it reads as a title or a story"
AS_TALK = "it reads as a greeting, a credit or talk about the puzzle"
