"""A kit in the browser, rebuilt at each save."""
