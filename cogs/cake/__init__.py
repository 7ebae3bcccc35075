"""Who Ate the Cake?"""
