"""One HTTP interface for searches and pixels, which owns retries, signing and the cache."""
