mod completion;
mod guided;
mod help;
mod properties;
