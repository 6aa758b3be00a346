"""What a screen shows of Gazala: the board, the prompt, the odds and the reasons."""
