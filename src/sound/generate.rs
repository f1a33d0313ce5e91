//! Renders every cue and stem to a FLAC file.

use flacenc::bitsink::ByteSink;
use flacenc::component::BitRepr;
use flacenc::config::Encoder;
use flacenc::error::Verify;
use flacenc::source::MemSource;
use rayon::prelude::*;
use strum::IntoEnumIterator;

use super::stem::Stem;
use super::synth::{RATE, Take};
use super::{Cue, files, recipes, score};
use crate::base::assets::Generated;

/// Every file under `assets/sounds/`, with the same bytes each time.
pub fn generate() -> Vec<Generated> {
    let (stems, cues): (Vec<_>, Vec<_>) = (Stem::iter().collect(), Cue::iter().collect());
    let stem_file = |stem| file(files::stem_path(stem), &score::render(stem));
    let cue_file = |cue| file(files::cue_path(cue), &recipes::render(cue));
    let stems = stems.into_par_iter().map(stem_file);
    stems.chain(cues.into_par_iter().map(cue_file)).collect()
}

fn file(path: String, Take(channels): &Take) -> Generated {
    let quantise = |sample: f32| (sample * f32::from(i16::MAX)).round() as i32;
    let frame = |index: usize| channels.iter().map(move |wave| quantise(wave.0[index]));
    let interleaved: Vec<i32> = (0..channels[0].0.len()).flat_map(frame).collect();
    let source = MemSource::from_samples(&interleaved, channels.len(), 16, RATE as usize);

    let config = Encoder::default().into_verified();
    let config = config.expect("the encoder's defaults are valid");
    let stream = flacenc::encode_with_fixed_block_size(&config, source, config.block_size);
    let mut stream = stream.expect("a levelled take fits in 16 bits");
    // The encoder counts the short last block in the header, and kira's decoder then refuses the file.
    let header = stream.stream_info_mut();
    let sizes = header.set_block_sizes(config.block_size, config.block_size);
    sizes.expect("the encoder has just used this size");
    let mut sink = ByteSink::new();
    stream.write(&mut sink).expect("memory takes any write");
    let bytes = sink.into_inner();
    Generated { path, bytes }
}
