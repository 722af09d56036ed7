"""The progress file as text that people edit: reading its tables, and changing single cells."""
