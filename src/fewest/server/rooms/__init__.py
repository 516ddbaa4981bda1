"""The API of classes and clubs."""
