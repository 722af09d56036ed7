"""Domains and sub-topics: imported from a map or derived, with ids that stay."""
