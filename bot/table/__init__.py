"""What people do at a table, and who may."""
