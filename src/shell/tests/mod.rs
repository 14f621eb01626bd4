mod completion;
mod help;
mod properties;
mod what_if;
