"""The pages that all games share: their routes, templates, styles and scripts."""
