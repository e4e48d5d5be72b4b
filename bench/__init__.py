"""The benchmark: the whole `kit` command beside its peers. Run it with `make bench`."""
