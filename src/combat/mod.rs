//! What every fight is made of, whichever part it is in.
