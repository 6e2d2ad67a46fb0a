name: The commonest value
