"""The preview's HTTP: the server, who may ask, and what each address answers."""
