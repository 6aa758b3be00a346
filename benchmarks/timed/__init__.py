"""The inputs and the three parts of benchmarks.interfaces."""
