name: Longest palindrome
