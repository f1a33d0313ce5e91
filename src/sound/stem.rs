//! The layers that each piece of music is mixed from, and how tension balances them.

use std::f32::consts::FRAC_PI_2;

use super::Music;

/// One looping layer of a piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Stem {
    Title,
    Tube,
    DesktopPad,
    DesktopSour,
    OfficeVentilation,
    OfficeLift,
    OfficeDrums,
    Epilogue,
    LeftoversUkulele,
    LeftoversBuckets,
    Uplift,
}

impl Stem {
    pub fn of(music: Music) -> &'static [Self] {
        match music {
            Music::Title => &[Self::Title],
            Music::Tube => &[Self::Tube],
            Music::Desktop => &[Self::DesktopPad, Self::DesktopSour],
            Music::Office => &[Self::OfficeVentilation, Self::OfficeLift, Self::OfficeDrums],
            Music::Epilogue => &[Self::Epilogue],
            Music::Leftovers => &[Self::LeftoversUkulele, Self::LeftoversBuckets],
            Music::Uplift => &[Self::Uplift],
        }
    }

    /// The stem's amplitude at a tension from 0 to 1.
    pub fn gain(self, tension: f32) -> f32 {
        // The drums have taken over well before the worst of a fight, at equal power throughout.
        let (drums, lift) = ((tension / 0.7).min(1.0) * FRAC_PI_2).sin_cos();
        match self {
            Self::DesktopPad => 1.0 - 0.35 * tension,
            Self::DesktopSour | Self::LeftoversBuckets => tension,
            Self::OfficeLift => lift,
            Self::OfficeDrums => drums * (0.75 + 0.25 * tension),
            Self::Title
            | Self::Tube
            | Self::OfficeVentilation
            | Self::Epilogue
            | Self::LeftoversUkulele
            | Self::Uplift => 1.0,
        }
    }
}
