"""One Processing algorithm a file: it reads parameters, calls the core and writes layers."""
