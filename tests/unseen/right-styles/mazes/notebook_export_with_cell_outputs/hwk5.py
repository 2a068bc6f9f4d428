#!/usr/bin/env python
# coding: utf-8

# In[1]:


from maze import *
from plane import *
try:
    get_ipython().run_line_magic('load_ext', 'autoreload')
except NameError:
    display = print


# In[4]:


def maze_path(M, p, q, path=None):
    pass  # TODO


# In[17]:


def maze_path(M, p, q, path=None, dead=None):
    if dead == None:
        if M.is_blocked(p) == True or M.is_blocked(q) == True:
            raise ValueError
        dead = []
    if path == None:
        path = [p]
    if path[-1] == q:
        return path[:]
    for n in M.free_neighbors(path[-1]):
        if str(n) not in dead and n not in path:
            dead.append(str(n))
            r = maze_path(M, p, q, path + [n], dead)
            if r != None:
                return r


# In[18]:


M = MazeExample1()
display(M)
display(maze_path(M, M.start, M.goal))


# In[22]:


def dist(M, p, q): return len(maze_path(M, p, q)) - 1
def maze_detour_dist(M, p, q, x): return dist(M, p, x) + dist(M, x, q) - dist(M, p, q)
maze_detour_dist(M, M.start, M.goal, Point2(3, 1))


# In[31]:


def shortestWalk(maze):
    text = "#".join(maze); w = len(maze[0]) + 1
    todo = [(text.find("S"), 0)]; been = [text.find("S")]
    for i, d in todo:
        if text[i] == "E": return d
        for j in i-1, i+1, i-w, i+w:
            if j in range(len(text)) and text[j] != "#" and j not in been:
                been += [j]; todo += [(j, d+1)]
    return -1


# In[ ]:




