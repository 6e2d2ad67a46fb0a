name: Guess the number
