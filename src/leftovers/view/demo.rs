//! The build that was shipped, playing itself, for the ending's card.

use std::cell::RefCell;

use iced::{Bottom, Fill, Rectangle};

use super::easel::Easel;
use super::hud::banner;
use super::scene::Shot;
use crate::base::time::ticks;
use crate::combat::Controller;
use crate::content::Library;
use crate::leftovers::edition::Edition;
use crate::leftovers::rules::{ASH, Kit, Night, Pilot, Tuning};
use crate::story::Progress;
use crate::ui::widget::container;
use crate::ui::{Backdrop, Presence, Surface, View};

/// It is run on to its first fight before it is shown, unless that takes longer than this.
const MOST_SKIPPED_TICKS: u32 = ticks(10.0);

pub struct Demo {
    night: Night,
    edition: Edition,
    pilot: Pilot,
    easel: RefCell<Option<Easel>>,
}

impl Demo {
    pub fn new(library: &Library, progress: &Progress, seed: u32) -> Option<Self> {
        let tuning = Tuning::read(library).ok()?.into();
        let mut demo = Self {
            night: Night::new(
                tuning,
                &progress.build,
                Kit {
                    seed,
                    depth: 1,
                    ..Kit::default()
                },
            ),
            edition: Edition::of(progress),
            pilot: Pilot::default(),
            easel: RefCell::default(),
        };
        demo.night.invulnerable = true;
        while !demo.night.floor.sealed && demo.night.floor_ticks < MOST_SKIPPED_TICKS {
            demo.tick();
        }
        Some(demo)
    }

    pub fn tick(&mut self) {
        if let Some(offer) = self.night.offer {
            self.night.choose(Pilot::favourite(offer));
        }
        let intent = self.pilot.want(&self.night.cleaners[ASH], &&self.night);
        self.night.tick(intent.unwrap_or_default());
        self.night.effects.clear();
    }

    pub fn surfaces<'a, M: Clone + 'a>(
        &'a self,
        frame: Rectangle,
        view: View<'a>,
    ) -> [Surface<'a, M>; 2] {
        let (night, edition) = (&self.night, self.edition);
        let shot = Shot {
            night,
            edition,
            waited: None,
            running: !view.settings.reduced_motion,
        };
        let over = move || {
            container(banner(edition, view))
                .center_x(Fill)
                .height(Fill)
                .align_y(Bottom)
                .padding(8)
        };
        [
            shot.surface(
                &self.easel,
                Backdrop {
                    frame,
                    inside: frame,
                },
                view,
            )
            .rounded(10.0)
            .shadow(24.0),
            Surface::new("leftovers-banner", frame, over).presence(Presence::Ghost),
        ]
    }
}
