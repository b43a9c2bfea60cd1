//! `spacewar parameters`.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use spacewar_rules::{Parameter, Preset, RuleSet};

use super::report;
use crate::desktop::files::Folder;
use crate::presets;

const COLUMNS: usize = 80;
const INDENT: &str = "      ";

/// List the parameters that --set can change, and the presets
#[derive(clap::Args)]
pub struct Parameters {
    /// Only those of one rule set: pdp1, system46 or system303
    #[arg(long)]
    rules: Option<RuleSet>,
    /// Print the reference page, with the built-in presets only
    #[arg(long, conflicts_with = "rules")]
    markdown: bool,
}

impl Parameters {
    pub fn run(self) -> Result<()> {
        let out = &mut BufWriter::new(io::stdout().lock());
        if self.markdown { print_reference(out) } else { self.print(out) }
            .context("cannot write the list")
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "Change a parameter with --set NAME=VALUE, or several with --preset NAME.")?;
        for rules in self.rules.map_or(RuleSet::ALL.to_vec(), |only| vec![only]) {
            writeln!(out, "\n{} parameters, with their defaults (--rules {rules})", rules.title())?;
            rules.parameters().iter().try_for_each(|parameter| print_parameter(out, parameter))?;
            writeln!(out, "\n{} presets", rules.title())?;
            let presets = presets::all(&Folder::of_settings(), rules).unwrap_or_else(|failure| {
                report::say(format_args!("warning: {failure:#}"));
                rules.presets().to_vec()
            });
            presets.iter().try_for_each(|preset| print_preset(out, preset))?;
        }
        out.flush()
    }
}

fn print_parameter(out: &mut impl Write, parameter: &Parameter) -> io::Result<()> {
    let Parameter { name, meaning, unit, default, domain, applies, .. } = parameter;
    let unit = if unit.is_empty() { String::new() } else { format!("  ({unit})") };
    writeln!(out, "\n  {name} = {default}{unit}")?;
    print_paragraph(out, meaning)?;
    print_paragraph(out, &format!("Range: {}. Applies: {applies}.", domain.brief()))
}

fn print_preset(out: &mut impl Write, preset: &Preset) -> io::Result<()> {
    writeln!(out, "\n  {}", preset.name)?;
    print_paragraph(out, preset.summary)?;
    preset.settings().try_for_each(|setting| writeln!(out, "{INDENT}{setting}"))
}

fn print_paragraph(out: &mut impl Write, text: &str) -> io::Result<()> {
    let layout = textwrap::Options::new(COLUMNS).initial_indent(INDENT).subsequent_indent(INDENT);
    writeln!(out, "{}", textwrap::fill(text, layout))
}

fn print_reference(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "# Parameters\n\nThis page is made by `spacewar parameters --markdown`.")?;
    writeln!(out, "[Changing the rules](listener.md) tells how to set them.")?;
    for rules in RuleSet::ALL {
        writeln!(out, "\n## {}\n", rules.title())?;
        writeln!(
            out,
            "| Name | Default | Range | Unit | Applies | Meaning |\n|{}",
            " --- |".repeat(6)
        )?;
        for Parameter { name, meaning, unit, default, domain, applies, .. } in rules.parameters() {
            writeln!(
                out,
                "| `{name}` | {default} | {} | {unit} | {applies} | {meaning} |",
                domain.brief()
            )?;
        }
        writeln!(out, "\n| Preset | Plays | Values |\n|{}", " --- |".repeat(3))?;
        for preset in rules.presets() {
            let values: Vec<_> = preset.settings().map(|setting| format!("`{setting}`")).collect();
            writeln!(out, "| `{}` | {} | {} |", preset.name, preset.summary, values.join(" "))?;
        }
    }
    out.flush()
}
