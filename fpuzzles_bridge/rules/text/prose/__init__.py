"""What a rule text holds besides rules. See docs/contributing/wordings.md."""

AS_EXAMPLE = "it holds an example, which is not checked"
AS_STORY = "it reads as a title or a story"
AS_TALK = "it reads as a greeting, a credit or talk about the puzzle"
