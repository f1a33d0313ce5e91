//! How every cue is made, and how loud it is beside the others.

mod desktop;
mod films;
mod leftovers;
mod office;
mod tube;
mod weapons;

use super::Cue;
use super::synth::Take;

/// A cue's level is the RMS of its loudest stretch of this length, which is about what the ear does.
const LOUDNESS_SECONDS: f32 = 0.05;

pub fn render(cue: Cue) -> Take {
    let (take, decibels) = match cue {
        Cue::TubeOn => (tube::on(), -15.0),
        Cue::TubeOff => (tube::off(), -17.0),
        Cue::TubeKeyDown => (tube::key_down(), -23.0),
        Cue::TubeKeyUp => (tube::key_up(), -30.0),
        Cue::TubeBlip => (tube::blip(), -27.0),
        Cue::TubePress => (tube::press(), -21.0),
        Cue::TubeGlitch => (tube::glitch(), -20.0),
        Cue::TubeRefuse => (tube::refuse(), -20.0),
        Cue::CoinFlip => (tube::coin_flip(), -23.0),
        Cue::CoinWon => (tube::coin_won(), -20.0),
        Cue::CoinLost => (tube::coin_lost(), -21.0),
        Cue::LevelUp => (tube::level_up(), -17.0),
        Cue::Purchase => (tube::purchase(), -19.0),
        Cue::PingFirst => (tube::ping_hit(0), -21.0),
        Cue::PingSecond => (tube::ping_hit(1), -21.0),
        Cue::PingThird => (tube::ping_hit(2), -21.0),
        Cue::PingFourth => (tube::ping_hit(3), -21.0),
        Cue::PingFifth => (tube::ping_hit(4), -21.0),
        Cue::PingWall => (tube::ping_wall(), -27.0),
        Cue::PingPoint => (tube::ping_point(), -22.0),

        Cue::Chime => (desktop::chime(), -15.0),
        Cue::LogOff => (desktop::log_off(), -18.0),
        Cue::KeyDown => (desktop::key_down(), -32.0),
        Cue::KeyUp => (desktop::key_up(), -38.0),
        Cue::Click => (desktop::click(), -30.0),
        Cue::FocusMove => (desktop::focus_move(), -35.0),
        Cue::Refuse => (desktop::refuse(), -21.0),
        Cue::WindowOpen => (desktop::window_open(), -25.0),
        Cue::WindowClose => (desktop::window_close(), -26.0),
        Cue::WindowMinimise => (desktop::window_minimise(), -27.0),
        Cue::WindowSnap => (desktop::window_snap(), -26.0),
        Cue::Notification => (desktop::notification(), -20.0),
        Cue::Pip => (desktop::pip(), -22.0),
        Cue::MessageIn => (desktop::message_in(), -22.0),
        Cue::MessageOut => (desktop::message_out(), -25.0),
        Cue::PageTurn => (desktop::page_turn(), -30.0),
        Cue::Clip => (desktop::clip(), -25.0),
        Cue::Stamp => (desktop::stamp(), -16.0),
        Cue::AppealWon => (desktop::appeal_won(), -16.0),
        Cue::AppealWrong => (desktop::appeal_wrong(), -20.0),
        Cue::Unlock => (desktop::unlock(), -21.0),
        Cue::Cash => (desktop::cash(), -22.0),
        Cue::Defragment => (desktop::defragment(), -22.0),
        Cue::BuildDone => (desktop::build_done(), -21.0),
        Cue::Achievement => (desktop::achievement(), -17.0),

        Cue::Ukulele => (films::ukulele(), -17.0),
        Cue::Cough => (films::cough(), -21.0),

        Cue::SaltPistol => (leftovers::salt(0.12, 190.0), -20.0),
        Cue::SaltSniper => (leftovers::salt(0.3, 120.0), -15.0),
        Cue::SaltShotgun => (leftovers::salt(0.38, 80.0), -14.0),
        Cue::PluckLow => (leftovers::pluck("G4"), -17.0),
        Cue::PluckMiddle => (leftovers::pluck("D5"), -17.0),
        Cue::PluckHigh => (leftovers::pluck("E5"), -17.0),
        Cue::Strum => (leftovers::strum(), -17.0),
        Cue::Spell => (leftovers::spell(), -17.0),
        Cue::Parry => (leftovers::parry(), -18.0),
        Cue::Swish => (leftovers::swish(), -27.0),
        Cue::Tumble => (leftovers::tumble(), -24.0),
        Cue::GhostHit => (leftovers::ghost_hit(), -26.0),
        Cue::GhostPop => (leftovers::ghost_pop(), -21.0),
        Cue::GhostShot => (leftovers::ghost_shot(), -25.0),
        Cue::Wake => (leftovers::wake(), -18.0),
        Cue::Exorcise => (leftovers::exorcise(), -15.0),
        Cue::Crumb => (leftovers::crumb(), -31.0),

        Cue::Lift => (office::lift(), -17.0),
        Cue::Announcement => (office::announcement(), -18.0),
        Cue::DeskButton => (office::desk_button(), -19.0),
        Cue::Footstep => (office::footstep(), -28.0),
        Cue::WoodenFootstep => (office::wooden_footstep(), -20.0),
        Cue::HeavyFootstep => (office::heavy_footstep(), -15.0),
        Cue::Jump => (office::jump(), -28.0),
        Cue::Land => (office::land(), -21.0),
        Cue::Collapse => (office::collapse(), -17.0),
        Cue::Telegraph => (office::telegraph(), -19.0),
        Cue::Swipe => (office::swipe(), -19.0),
        Cue::Hurt => (office::hurt(), -13.0),
        Cue::Pickup => (office::pickup(), -19.0),
        Cue::DoorOpen => (office::door_open(), -18.0),
        Cue::Phone => (office::phone(), -21.0),

        Cue::PistolShot => (weapons::stapler(), -11.0),
        Cue::ShotgunShot => (weapons::hole_punch(), -7.0),
        Cue::RifleShot => (weapons::ruler(), -9.0),
        Cue::EnemyShot => (weapons::enemy_shot(), -14.0),
        Cue::DryFire => (weapons::dry_fire(), -25.0),
        Cue::ReloadOut => (weapons::reload_out(), -23.0),
        Cue::ReloadIn => (weapons::reload_in(), -20.0),
        Cue::WeaponSwap => (weapons::swap(), -24.0),
        Cue::Casing => (weapons::casing(), -33.0),
        Cue::HitWall => (weapons::hit_wall(), -23.0),
        Cue::HitWood => (weapons::hit_wood(), -17.0),
        Cue::HitHead => (weapons::hit_head(), -14.0),
        Cue::InkSplat => (weapons::ink_splat(), -24.0),
    };
    // Speakers cannot play what is under this, and it would use up headroom.
    let take = take.each(|channel| channel.highpass(28.0));
    take.level(decibels, LOUDNESS_SECONDS).trimmed()
}
