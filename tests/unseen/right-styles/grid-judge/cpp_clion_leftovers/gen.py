import random
print(4)
