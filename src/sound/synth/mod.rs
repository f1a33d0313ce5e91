//! A small offline synthesizer. A source makes a `Wave`, methods shape it, and a `Take` finishes it.

mod filter;
mod oscillator;
mod struck;
mod take;
mod wave;

pub use oscillator::*;
pub use struck::*;
pub use take::Take;
pub use wave::*;
