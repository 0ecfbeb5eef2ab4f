"""The catalogue as a table: reading it from a file, and writing it to one."""
