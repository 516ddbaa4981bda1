"""The pages: templates, styles, and one ES module for each board."""
