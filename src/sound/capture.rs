//! A sound device for tests and the trailer, which records the mix.

use std::cell::RefCell;
use std::convert::Infallible;
use std::rc::Rc;

use kira::backend::{Backend, Renderer};

use super::synth::{RATE, Wave};
use super::{Mixer, Volumes};

/// Not the rate of the files, so that resampling is heard too.
pub const DEVICE_RATE: usize = 48_000;

#[derive(Clone, Default)]
pub struct Capture(Rc<RefCell<Option<Renderer>>>);

impl Backend for Capture {
    type Settings = Self;
    type Error = Infallible;

    fn setup(capture: Self, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((capture, DEVICE_RATE as u32))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0.replace(Some(renderer));
        Ok(())
    }
}

impl Capture {
    pub fn mixer(&self, volumes: Volumes) -> Mixer<Self> {
        Mixer::new(self.clone(), volumes).unwrap()
    }

    /// Takes the next `seconds` of the mix, 10 ms at a time as a device does.
    pub fn record(&self, seconds: f32) -> Recording {
        let mut frames = vec![[0.0; 2]; (seconds * DEVICE_RATE as f32) as usize];
        let mut renderer = self.0.borrow_mut();
        let renderer = renderer.as_mut().unwrap();
        for buffer in frames.chunks_mut(DEVICE_RATE / 100) {
            renderer.on_start_processing();
            renderer.process(buffer.as_flattened_mut(), 2);
        }
        // A peak would overlook these, and a speaker would not.
        assert!(
            frames
                .as_flattened()
                .iter()
                .all(|sample| sample.is_finite())
        );
        Recording(frames)
    }
}

/// Left and right samples.
pub struct Recording(pub Vec<[f32; 2]>);

impl Recording {
    pub fn peak(&self) -> f32 {
        let samples = self.0.as_flattened().iter();
        samples.fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// The level of the loudest 50 ms, from a mono speaker with no bass below 300 Hz or treble above 8 kHz.
    pub fn small_speaker_decibels(&self) -> f32 {
        // A `Wave` is taken to be at the files' rate, so times and frequencies are scaled to suit.
        let slowed = RATE as f32 / DEVICE_RATE as f32;
        let mono = Wave(
            self.0
                .iter()
                .map(|[left, right]| (left + right) / 2.0)
                .collect(),
        );
        let heard = mono.highpass(300.0 * slowed).lowpass(8000.0 * slowed);
        20.0 * heard.loudest(0.05 / slowed).log10()
    }

    /// The RMS level of each side.
    pub fn sides_decibels(&self) -> [f32; 2] {
        [0, 1].map(|side| {
            let energy: f32 = self.0.iter().map(|frame| frame[side].powi(2)).sum();
            10.0 * (energy / self.0.len() as f32).log10()
        })
    }

    pub fn decibels(&self) -> f32 {
        self.sides_decibels().iter().sum::<f32>() / 2.0
    }
}
