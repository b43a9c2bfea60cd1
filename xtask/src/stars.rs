//! Makes the PDP-1's sky table as Peter Samson made his: the brightest stars near the celestial
//! equator, for equinox 1900, in four groups.

use std::f64::consts::TAU;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

const TABLE: &str = "crates/rules/src/pdp1/sky/stars.rs";

/// Screen points to the whole circle of the sky.
const CIRCLE: f64 = 8192.0;

/// How many stars the original has at each intensity, brightest first.
const GROUPS: [(u8, usize); 4] = [(3, 9), (2, 9), (1, 81), (0, 370)];

/// Angles are in radians.
struct Star {
    right_ascension: f64,
    declination: f64,
    magnitude: f64,
}

impl Star {
    fn read(row: &str) -> Option<Star> {
        let mut numbers = row.split_whitespace().map(|number| number.parse::<f64>().ok());
        Some(Star {
            declination: numbers.next()??.to_radians(),
            right_ascension: (15.0 * numbers.next()??).to_radians(),
            magnitude: numbers.next()??,
        })
    }

    /// From equinox 2000, by the precession angles of the IAU's 1976 model.
    fn precessed_to_1900(self) -> Star {
        let centuries: f64 = -1.0;
        let angle = |[a, b, c]: [f64; 3]| {
            let arcseconds = ((c * centuries + b) * centuries + a) * centuries;
            (arcseconds / 3600.0).to_radians()
        };
        let zeta = angle([2306.2181, 0.30188, 0.017998]);
        let z = angle([2306.2181, 1.09468, 0.018203]);
        let (sin_tilt, cos_tilt) = angle([2004.3109, -0.42665, -0.041833]).sin_cos();

        let (north, across) = self.declination.sin_cos();
        let (sin, cos) = (self.right_ascension + zeta).sin_cos();
        Star {
            right_ascension: (across * sin).atan2(cos_tilt * across * cos - sin_tilt * north) + z,
            declination: (sin_tilt * across * cos + cos_tilt * north).asin(),
            ..self
        }
    }

    fn point(&self) -> (i32, i32) {
        let points = |angle: f64| (angle / TAU * CIRCLE).round() as i32;
        (points(self.right_ascension).rem_euclid(CIRCLE as i32), points(self.declination))
    }
}

pub fn make_table(catalogue: &Path) -> Result<()> {
    let name = catalogue.display();
    let text = fs::read_to_string(catalogue).with_context(|| format!("cannot read {name}"))?;
    let mut stars = Vec::new();
    for (number, row) in (1..).zip(text.lines().map(str::trim)) {
        if !row.is_empty() && !row.starts_with('#') {
            let star =
                Star::read(row).with_context(|| format!("{name}:{number}: not three numbers"))?;
            stars.push(star.precessed_to_1900());
        }
    }
    stars.retain(|star| star.point().1.abs() <= 511);
    stars.sort_by(|a, b| a.magnitude.total_cmp(&b.magnitude));

    let intensities = GROUPS.iter().flat_map(|&(intensity, count)| vec![intensity; count]);
    let wanted = intensities.clone().count();
    ensure!(
        stars.len() >= wanted,
        "{name} has {} stars near the equator, not {wanted}",
        stars.len()
    );
    let entries = stars.iter().map(Star::point).zip(intensities);
    let entries: Vec<_> =
        entries.map(|((x, y), intensity)| format!("({x}, {y}, {intensity}),")).collect();
    let rows: Vec<_> = entries.chunks(5).map(|row| format!("    {}\n", row.join(" "))).collect();
    let table = format!(
        "//! Made by `cargo xtask stars` from the Bright Star Catalogue, 5th revised edition (Dorrit\n\
         //! Hoffleit and Wayne H. Warren Jr., 1991).\n\n\
         /// Right ascension and declination for equinox 1900, at 8,192 to the circle, and intensity.\n\
         #[rustfmt::skip]\n\
         pub static STARS: [(u16, i16, u8); {wanted}] = [\n{}];\n",
        rows.concat()
    );
    fs::write(crate::root().join(TABLE), table).with_context(|| format!("cannot write {TABLE}"))
}
