//! Writes the seeds of the target that the first argument names into the folder that the second names.

use std::{env, fs, io};

fn main() -> io::Result<()> {
    let [_, target, folder] = &env::args().collect::<Vec<_>>()[..] else { panic!("usage: seed TARGET FOLDER") };
    fs::create_dir_all(folder)?;
    let seeds = irlab_fuzz::Target::named(target).seeds();
    seeds.iter().enumerate().try_for_each(|(index, seed)| fs::write(format!("{folder}/seed-{index}"), seed))
}
