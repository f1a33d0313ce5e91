//! Markdown in, a checked library out.
