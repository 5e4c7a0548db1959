"""Play in lines of text, for screen readers, phones and pipes."""
