"""Jobs, and the steps that workers claim."""
