//! The colours and measures of MalusOS.

use iced::{Background, Color, Degrees, Shadow, Vector, color, gradient};

use crate::content::Colour;

pub const INK: Color = color!(0x1c1b22);
/// Secondary text. It keeps a contrast of 4.5:1 on every pale colour here.
pub const MUTED: Color = color!(0x62606c);
pub const PAPER: Color = Color::WHITE;
/// Title bars and menus.
pub const CHROME: Color = color!(0xfbfaf8);
/// Sidebars and wells.
pub const SHADE: Color = color!(0xf2f0ec);
pub const RULE: Color = color!(0xe2dfda);
pub const FOCUS: Color = color!(0x4a4fd8);

pub const CORNER: f32 = 14.0;

/// One app's colour, in the three strengths that it is used at.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Accent {
    /// The top of its icon.
    pub light: Color,
    /// The bottom of its icon, and decoration.
    pub bright: Color,
    /// For text on white, and under white text.
    pub deep: Color,
}

macro_rules! accents {
    ($($name:ident $light:tt $bright:tt $deep:tt;)*) => {
        $(pub const $name: Accent = Accent {
            light: color!($light),
            bright: color!($bright),
            deep: color!($deep),
        };)*
    };
}

accents! {
    RED 0xff5d68 0xdc1c42 0xc4143a;
    ORANGE 0xff9c68 0xe3562a 0xb23f15;
    AMBER 0xf7c455 0xd88c1a 0x8a5a08;
    LIME 0x9fe05c 0x2fa852 0x1f7a3a;
    GREEN 0x4cdb9a 0x149c68 0x0c7650;
    TEAL 0x55d6dc 0x1593a6 0x0d7080;
    BLUE 0x6cc0ff 0x2a7ade 0x1b62bc;
    INDIGO 0x7f8eff 0x4a4fd8 0x4347cc;
    VIOLET 0xe27aff 0x8d38f0 0x7428cf;
    PINK 0xff80bb 0xd03184 0xb0216c;
    GREY 0x93a4ba 0x4c5a6e 0x4c5a6e;
}

impl From<Colour> for Accent {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Red => RED,
            Colour::Amber => AMBER,
            Colour::Green => GREEN,
            Colour::Teal => TEAL,
            Colour::Blue => BLUE,
            Colour::Violet => VIOLET,
            Colour::Pink => PINK,
            Colour::Grey => GREY,
        }
    }
}

impl Accent {
    pub fn gradient(self) -> Background {
        let slope = gradient::Linear::new(Degrees(160.0));
        slope
            .add_stop(0.0, self.light)
            .add_stop(1.0, self.bright)
            .into()
    }

    /// A gradient that white letters can be read on.
    pub fn deep_gradient(self) -> Background {
        let (light, bright) = (self.deep, blend(self.deep, INK, 0.3));
        Self {
            light,
            bright,
            ..self
        }
        .gradient()
    }

    /// A pale background that `deep` and `INK` can be read on.
    pub fn tint(self) -> Color {
        blend(PAPER, self.bright, 0.1)
    }
}

pub fn blend(from: Color, to: Color, t: f32) -> Color {
    let mix = |from, to| super::mix(from, to, t);
    Color {
        r: mix(from.r, to.r),
        g: mix(from.g, to.g),
        b: mix(from.b, to.b),
        a: mix(from.a, to.a),
    }
}

/// The shadow of something raised inside a surface.
pub fn shadow(blur: f32) -> Shadow {
    Shadow {
        color: color!(0x140a28, if blur > 0.0 { 0.13 } else { 0.0 }),
        offset: Vector::new(0.0, (blur * 0.35).round()),
        blur_radius: blur,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_colours_keep_their_contrast() {
        let accents = [
            RED, ORANGE, AMBER, LIME, GREEN, TEAL, BLUE, INDIGO, VIOLET, PINK, GREY,
        ];
        for accent in accents {
            for ground in [PAPER, CHROME, SHADE, accent.tint()] {
                for ink in [INK, MUTED, accent.deep] {
                    assert!(ink.relative_contrast(ground) >= 4.5, "{ink} on {ground}");
                }
            }
        }
    }
}
