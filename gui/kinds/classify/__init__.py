"""The LMS tab."""
