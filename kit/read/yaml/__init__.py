"""YAML as people type it: the parser, and what finds and explains their slips."""
