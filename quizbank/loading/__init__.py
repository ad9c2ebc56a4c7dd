"""Reading packs from YAML, with the file and line of every problem."""
