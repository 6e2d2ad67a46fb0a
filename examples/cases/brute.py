for _ in range(int(input())):
    input()
    a = input().split()
    print(max(a.count(value) for value in a))
