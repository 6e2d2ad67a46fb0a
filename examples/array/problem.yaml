name: Best subarray
