"""From a stack and a survey to a crop map, hectares and accuracy."""
