//! Part III, 9-5: the office.
