//! From a map's characters to a level: the building, what stands in it, and whether it can be played.

use std::f32::consts::{PI, TAU};

use glam::{IVec2, Vec3, vec3};
use pathfinding::directed::bfs::bfs_reach;

use super::furniture::Fitter;
use super::map::{LevelError, Map, Mistake, SIDES};
use super::{
    Block, CEILING_M, CELL_M, Entrance, Grid, Lamp, Level, Material, PickupSpot, PropKind, Spot,
    Supply,
};
use crate::base::random::Random;

/// Lamps this near the red door are dead, so that it is the only light there.
const GLOOM_M: f32 = 7.5;

pub fn build(map: &Map) -> Result<Level, LevelError> {
    let mut level = Level {
        grid: Grid {
            size: map.size,
            open: map.cells().map(|cell| map.is_open(cell)).collect(),
        },
        ..Level::default()
    };
    for (symbol, count, name) in [('P', 2, "player's desk (PP)"), ('X', 1, "red door (X)")] {
        let found: Vec<IVec2> = map.cells().filter(|&c| map.at(c) == symbol).collect();
        if found.is_empty() {
            return Err(map.error(IVec2::ZERO, Mistake::Missing(name)));
        }
        if let Some(&extra) = found.get(count) {
            return Err(map.error(extra, Mistake::Repeated(name)));
        }
    }
    building(map, &mut level);
    let mut cells = map.cells();
    while let Some(cell) = cells.next() {
        if "DdP".contains(map.at(cell)) {
            desk(map, cell, &mut level)?;
            cells.next();
        } else {
            furnish(map, cell, &mut level)?;
        }
    }
    if level.spawns.is_empty() {
        return Err(map.error(IVec2::ZERO, Mistake::Missing("lift (L) or stairs (S)")));
    }
    lamps(map, &mut level);
    check_routes(map, &level)?;
    Ok(level)
}

fn building(map: &Map, level: &mut Level) {
    let mut slabs =
        |chosen: &dyn Fn(IVec2) -> bool, [low, high, proud]: [f32; 3], material, colour| {
            for (min, max) in map.rectangles(chosen) {
                let (min, max) = (
                    min.as_vec2() * CELL_M - proud,
                    max.as_vec2() * CELL_M + proud,
                );
                level.blocks.push(Block {
                    min: vec3(min.x, low, min.y),
                    max: vec3(max.x, high, max.y),
                    material,
                    colour,
                    solid: high - low > 0.2,
                });
            }
        };
    let beside_lino = |cell| {
        SIDES
            .iter()
            .filter(|&&side| map.at(cell + side) == ',')
            .count()
    };
    let lino = |cell| map.at(cell) == ',' || (map.at(cell) != '.' && beside_lino(cell) > 0);
    let wall = |cell| map.is_wall(cell);
    let hatch = |cell| map.at(cell) == '~';
    let table = |cell| map.at(cell) == 'T';
    slabs(
        &|cell| !lino(cell),
        [-1.0, 0.0, 0.0],
        Material::Carpet,
        0x2f8a70,
    );
    slabs(&lino, [-1.0, 0.0, 0.0], Material::Lino, 0xcfc8b4);
    slabs(
        &|_| true,
        [CEILING_M, CEILING_M + 1.0, 0.0],
        Material::CeilingTile,
        0xd2d6cf,
    );
    slabs(&wall, [0.0, CEILING_M, 0.0], Material::Plaster, 0xc4c4bc);
    slabs(&hatch, [0.0, 1.0, 0.0], Material::Plaster, 0xc4c4bc);
    slabs(&hatch, [2.3, CEILING_M, 0.0], Material::Plaster, 0xc4c4bc);
    slabs(&hatch, [1.0, 1.04, 0.03], Material::Wood, 0xb08752);
    slabs(
        &|cell| wall(cell) || hatch(cell),
        [0.0, 0.11, 0.015],
        Material::Plastic,
        0x2c3534,
    );
    for (min, max) in map.rectangles(table) {
        let middle = (Grid::centre_of(min) + Grid::centre_of(max - 1)) / 2.0;
        fitter(level, min, middle, IVec2::Y).table((max - min).as_vec2() * CELL_M);
    }
}

/// A fitter whose +Z is `front`. Its dice depend on the cell alone, so an edit changes nothing elsewhere.
fn fitter(level: &mut Level, cell: IVec2, position: Vec3, front: IVec2) -> Fitter<'_> {
    let yaw = match front.to_array() {
        [0, -1] => PI,
        [x, _] => x as f32 * PI / 2.0,
    };
    Fitter {
        level,
        spot: Spot { position, yaw },
        random: Random::new((cell.x * 1000 + cell.y) as u32, "furniture"),
    }
}

fn desk(map: &Map, cell: IVec2, level: &mut Level) -> Result<(), LevelError> {
    let symbol = map.at(cell);
    if map.at(cell + IVec2::X) != symbol {
        return Err(map.error(cell, Mistake::HalfDesk(symbol)));
    }
    let front = if symbol == 'd' {
        IVec2::NEG_Y
    } else {
        IVec2::Y
    };
    if !map.is_open(cell + front) || !map.is_open(cell + front + IVec2::X) {
        return Err(map.error(cell, Mistake::Blocked(symbol)));
    }
    let middle = Grid::centre_of(cell) + Vec3::X * CELL_M / 2.0;
    let desk = fitter(level, cell, middle, front).desk(symbol == 'P');
    match symbol {
        'P' => level.desk = desk,
        _ => level.other_desks.push(desk),
    }
    Ok(())
}

fn furnish(map: &Map, cell: IVec2, level: &mut Level) -> Result<(), LevelError> {
    let symbol = map.at(cell);
    let position = Grid::centre_of(cell);
    let front = match symbol {
        '|' => IVec2::X,
        'X' | 'L' | 'S' | '@' => map.front(cell)?,
        '0'..='9' if map.is_wall(cell) => map.front(cell)?,
        'F' | 'B' | 'C' | 'K' | 'M' | 'R' | 'V' | 'W' => map.front(cell).unwrap_or(IVec2::Y),
        _ => IVec2::Y,
    };
    let mut fit = fitter(level, cell, position, front);
    let turn = fit.random.between(0.0, TAU);
    let mut stock = |supply| fit.level.pickups.push(PickupSpot { supply, position });
    match symbol {
        '+' => stock(Supply::Health),
        'a' => stock(Supply::Ammunition),
        'O' => fit.pillar(),
        '=' | '|' => fit.screen(CELL_M / 2.0, 0.0),
        'F' => fit.cabinet(),
        'B' => fit.bookcase(),
        'C' => fit.copier(),
        'K' | 'M' => fit.counter(symbol == 'M'),
        'R' => fit.fridge(),
        'V' => fit.vending_machine(),
        'W' => fit.cooler(),
        'p' => fit.plant(),
        'c' => fit.prop(PropKind::Chair, 0.0, 0.0, turn),
        'b' => fit.prop(PropKind::Bin, 0.0, 0.0, turn),
        'x' => fit.prop(PropKind::Box, 0.0, 0.0, turn),
        '.' => fit.litter(),
        'X' => fit.red_door(),
        'L' => fit.entrance(Entrance::Lift),
        'S' => fit.entrance(Entrance::Stairs),
        '@' => fit.clock(),
        '0'..='9' => fit.sign(symbol as usize - '0' as usize, map.is_wall(cell)),
        _ => {}
    }
    Ok(())
}

/// Rows of lamps, one of them in line with the red door.
fn lamps(map: &Map, level: &mut Level) {
    let door = Grid::cell_at(level.door.centre);
    let mut random = Random::new(3, "lamps");
    for cell in map.cells() {
        let offset = cell - door;
        if offset.x % 4 != 0
            || offset.y % 3 != 0
            || map.is_wall(cell)
            || "~O".contains(map.at(cell))
        {
            continue;
        }
        let centre = Grid::centre_of(cell).with_y(CEILING_M);
        let failed = random.chance(0.13) && offset.x != 0 && map.at(cell) == '.';
        let lit = !failed && centre.distance(level.door.centre) > GLOOM_M;
        level.lamps.push(Lamp { centre, lit });
    }
}

fn check_routes(map: &Map, level: &Level) -> Result<(), LevelError> {
    let steps = |&cell: &IVec2| {
        let beside = SIDES.into_iter().map(move |side| cell + side);
        beside.filter(|&next| map.is_open(next))
    };
    let reached: Vec<IVec2> = bfs_reach(Grid::cell_at(level.desk.seat.position), steps).collect();
    for cell in map.cells() {
        let goal = match map.at(cell) {
            'X' | 'L' | 'S' => cell + map.front(cell)?,
            '+' | 'a' => cell,
            _ => continue,
        };
        if !reached.contains(&goal) {
            return Err(map.error(cell, Mistake::Unreachable));
        }
    }
    Ok(())
}
